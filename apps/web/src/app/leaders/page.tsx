export { LeadersScreen as default } from '../../features/players/LeadersScreen';

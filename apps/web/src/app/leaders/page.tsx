export { LeadersScreen as default } from '../../players/LeadersScreen';

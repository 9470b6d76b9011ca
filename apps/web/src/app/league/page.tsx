export { LeagueScreen as default } from '../../features/tournaments/LeagueScreen';

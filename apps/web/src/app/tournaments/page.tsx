export { TournamentsScreen as default } from '../../features/tournaments/TournamentsScreen';

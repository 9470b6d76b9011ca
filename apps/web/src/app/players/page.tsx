export { ProfileScreen as default } from '../../features/players/ProfileScreen';

export { ProfileScreen as default } from '../../players/ProfileScreen';

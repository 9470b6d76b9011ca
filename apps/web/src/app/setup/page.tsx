export { SetupScreen as default } from '../../features/account/SetupScreen';

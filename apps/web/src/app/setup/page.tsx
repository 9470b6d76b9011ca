export { SetupScreen as default } from '../../account/SetupScreen';

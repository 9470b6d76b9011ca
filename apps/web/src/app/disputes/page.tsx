export { DisputesScreen as default } from '../../features/disputes/DisputesScreen';

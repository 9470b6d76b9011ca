export { DisputesScreen as default } from '../../disputes/DisputesScreen';

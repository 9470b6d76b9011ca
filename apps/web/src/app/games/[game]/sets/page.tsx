export { SetsScreen as default } from '../../../../features/card-sets/SetsScreen';

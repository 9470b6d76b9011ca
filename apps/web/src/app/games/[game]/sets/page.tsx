export { SetsScreen as default } from '../../../../sets/SetsScreen';

export { TableScreen as default } from '../../table/TableScreen';

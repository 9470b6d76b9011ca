export { TableScreen as default } from '../../features/table/TableScreen';

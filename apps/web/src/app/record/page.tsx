export { RecordScreen as default } from '../../replay/RecordScreen';

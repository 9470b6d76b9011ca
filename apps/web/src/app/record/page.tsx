export { RecordScreen as default } from '../../features/replay/RecordScreen';

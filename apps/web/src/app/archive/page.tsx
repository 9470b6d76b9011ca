export { ArchiveScreen as default } from '../../features/archive/ArchiveScreen';

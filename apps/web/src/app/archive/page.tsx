export { ArchiveScreen as default } from '../../archive/ArchiveScreen';

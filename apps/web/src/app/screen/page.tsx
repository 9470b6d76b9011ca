export { RoomScreen as default } from '../../features/screen/RoomScreen';

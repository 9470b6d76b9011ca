export { AdminScreen as default } from '../../features/moderation/AdminScreen';

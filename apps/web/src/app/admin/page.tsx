export { AdminScreen as default } from '../../moderation/AdminScreen';

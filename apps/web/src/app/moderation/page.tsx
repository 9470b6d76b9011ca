export { ModerationScreen as default } from '../../moderation/ModerationScreen';

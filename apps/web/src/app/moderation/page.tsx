export { ModerationScreen as default } from '../../features/moderation/ModerationScreen';

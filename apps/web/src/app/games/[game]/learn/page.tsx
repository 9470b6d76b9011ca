export { GuideScreen as default } from '../../../../features/learn/GuideScreen';

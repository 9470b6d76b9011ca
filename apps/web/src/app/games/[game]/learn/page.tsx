export { GuideScreen as default } from '../../../../learn/GuideScreen';

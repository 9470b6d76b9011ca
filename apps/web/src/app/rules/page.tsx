export { SiteRulesScreen as default } from '../../features/site-rules/SiteRulesScreen';

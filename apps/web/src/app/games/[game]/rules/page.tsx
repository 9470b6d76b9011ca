export { RulesPage as default } from '../../../../site/ReferencePages';

export { RulesPage as default } from '../../../../features/reference/ReferencePages';

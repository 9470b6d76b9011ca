export { CardsPage as default } from '../../../../features/reference/ReferencePages';

export { CardsPage as default } from '../../../../site/ReferencePages';

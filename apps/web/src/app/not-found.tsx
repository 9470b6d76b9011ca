export { NotFound as default } from '../site/Notice';

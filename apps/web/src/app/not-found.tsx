export { NotFound as default } from '../shell/Notice';

export { WatchScreen as default } from '../../watch/WatchScreen';

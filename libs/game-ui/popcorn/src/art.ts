import { inSprite } from '@crumbtrail/ui';
import names from './art.json';

export const art = inSprite('popcorn', names);

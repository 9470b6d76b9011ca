import type { PopcornCommand } from '@crumbtrail/popcorn';
import type { Lessons } from '@crumbtrail/ui';
import { lessonMessages } from '../messages/lessons';
import { guide } from './guide';
import { pictures } from './pictures';

export const lessons: Lessons<string, PopcornCommand> = { text: lessonMessages, guide, pictures };

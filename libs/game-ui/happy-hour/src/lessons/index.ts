import type { HappyHourCommand } from '@crumbtrail/happy-hour';
import type { Lessons } from '@crumbtrail/ui';
import { lessonMessages } from '../messages/lessons';
import { guide } from './guide';
import { pictures } from './pictures';

export const lessons: Lessons<string, HappyHourCommand> = { text: lessonMessages, guide, pictures };

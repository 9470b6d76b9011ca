import { TOURNAMENT_FRAME_SIZE } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import type { Topic } from '../../platform/changes';
import { SharedReads } from '../../platform/shared-reads';
import { Topics } from '../../platform/socket/topics';
import { UserChangeNotifier } from '../accounts/user-change-notifier';
import { TournamentViews } from './tournament-views';
import { TournamentStore } from './tournament.store';

@Injectable()
export class TournamentsTopics {
  constructor(topics: Topics, userChanges: UserChangeNotifier, views: TournamentViews, store: TournamentStore) {
    // For those who begin to watch together, as after a restart.
    const frames = new SharedReads((id) => views.read(id, TOURNAMENT_FRAME_SIZE));
    topics.register('tournament', {
      idOf: ({ tournament }) => tournament,
      read: (id, _user, share) => share(() => frames.read(id)),
    });
    userChanges.register(async (userId) => (await store.showing(userId)).map((id): Topic => `tournament ${id}`));
  }
}

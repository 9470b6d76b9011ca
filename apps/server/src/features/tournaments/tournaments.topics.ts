import { TOURNAMENT_FRAME_SIZE } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import type { Topic } from '../../platform/changes';
import { Topics } from '../../platform/socket/topics';
import { UserChangeNotifier } from '../accounts/user-change-notifier';
import { TournamentViews } from './tournament-views';
import { TournamentStore } from './tournament.store';

@Injectable()
export class TournamentsTopics {
  constructor(topics: Topics, userChanges: UserChangeNotifier, views: TournamentViews, store: TournamentStore) {
    topics.register('tournament', {
      idOf: ({ tournament }) => tournament,
      read: (id, _user, share) => share(() => views.read(id, TOURNAMENT_FRAME_SIZE)),
    });
    userChanges.register(async (userId) => (await store.showing(userId)).map((id): Topic => `tournament ${id}`));
  }
}

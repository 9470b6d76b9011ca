import { Refused } from '../../platform/refused';
import type { TournamentRow } from './tournaments.entities';

export function noSuchTournament(): Refused {
  return new Refused('not-found', 'There is no such tournament.');
}

export function noSuchLeague(): Refused {
  return new Refused('not-found', 'There is no such league.');
}

export function refuseEnded({ status, endedAt }: TournamentRow): void {
  if (endedAt !== null) throw new Refused('ended', `This tournament is ${status}.`);
}

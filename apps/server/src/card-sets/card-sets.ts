import { locate, readCardSet } from '@crumbtrail/cards';
import type { Card, Game } from '@crumbtrail/engine';
import { CardSetStore, OwnCardSetStore } from '@crumbtrail/postgres';
import type { CardSet, UploadedCardSet, UploadQuery, User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { gameNamed } from '../games';
import { couldBeId } from '../ids';
import { Limits } from '../limits';
import { Refused } from '../refused';

const HASH_DIGITS_IN_TITLE = 8;

@Injectable()
export class CardSets {
  constructor(
    private readonly kept: CardSetStore,
    private readonly uploads: OwnCardSetStore,
    private readonly limits: Limits,
  ) {}

  async upload(owner: User, file: Uint8Array, query: UploadQuery): Promise<UploadedCardSet> {
    const game = gameNamed(query.game);
    this.limits.uploadsByUser.take(owner.id);
    const reading = readCardSet(game, file, query.encoding);
    const { notes } = reading;
    if (!reading.ok) {
      const { faults } = reading;
      const more = faults.length > 1 ? [`All ${faults.length} are in faults.`] : [];
      throw new Refused('faulty-cards', [...faults.slice(0, 1).map(locate), ...more].join(' '), { faults, notes });
    }

    const { hash } = reading;
    const title = query.title ?? hash.slice(0, HASH_DIGITS_IN_TITLE);
    const entry = { hash, game: game.id, title, addedAt: Date.now() };
    const most = this.limits.cardSetsByUser;
    const outcome = await this.uploads.add(owner.id, { ...entry, cards: inHouseOrder(game, reading.cards) }, most);
    if (outcome === 'gone') throw new Refused('unauthorized', 'This account has been erased.');
    if (outcome === 'full') throw new Refused('too-many-sets', `An account may keep ${most}. Remove one first.`);
    return { ...entry, notes };
  }

  async read(hash: string): Promise<CardSet> {
    const set = await this.find(hash);
    if (!set) throw new Refused('not-found', 'There is no such card set.');
    return set;
  }

  /** Keeps a set for good, since a table is about to name it and its matches will need it. */
  async adopt(game: string, hash: string): Promise<readonly Card[]> {
    const set = await this.find(hash);
    if (set?.game !== game)
      throw new Refused('malformed', `cardSet must be the hash of a set of ${game} on this site.`);
    await this.kept.keep(set);
    return set.cards;
  }

  private async find(hash: string): Promise<CardSet | null> {
    return couldBeId(hash) ? ((await this.kept.find(hash)) ?? this.uploads.find(hash)) : null;
  }
}

/** A hash ignores the order of rows, so what it names must not depend on whose file came first. New cards go last, by id. */
function inHouseOrder({ houseCards }: Game, cards: readonly Card[]): Card[] {
  const places = new Map(houseCards.map(({ id }, index) => [id, index]));
  const placeOf = ({ id }: Card): number => places.get(id) ?? places.size;
  return cards.toSorted((a, b) => placeOf(a) - placeOf(b) || (a.id < b.id ? -1 : 1));
}

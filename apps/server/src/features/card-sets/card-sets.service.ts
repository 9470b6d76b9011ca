import { formatDiagnostic } from '@crumbtrail/cards';
import { games } from '@crumbtrail/catalog';
import { type Card, distinct, type Game, houseSetsOf } from '@crumbtrail/engine';
import type { CardSet, UploadedCardSet, UploadQuery } from '@crumbtrail/protocol';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { RequestUser } from '../../platform/auth/caller';
import { gameNamed, HOUSE_SETS } from '../../platform/games';
import { couldBeId } from '../../platform/ids';
import { JobThread } from '../../platform/jobs/job-thread';
import { Limits } from '../../platform/limits';
import { Refused } from '../../platform/refused';
import { CardSetStore } from './card-set.store';

const HASH_DIGITS_IN_TITLE = 8;
const ENCODING_HINT = 'To name it, add encoding=windows-1250 or encoding=windows-1252 to the query.';

@Injectable()
export class CardSetsService implements OnModuleInit {
  constructor(
    private readonly store: CardSetStore,
    private readonly limits: Limits,
    private readonly jobs: JobThread,
  ) {}

  async onModuleInit(): Promise<void> {
    for (const game of games) for (const cards of houseSetsOf(game)) await this.store.keep({ game: game.id, cards });
  }

  upload(owner: RequestUser, bytes: Uint8Array, query: UploadQuery): Promise<UploadedCardSet> {
    const game = gameNamed(query.game);
    return this.limits.uploadsByUser.charge(owner.id, () => this.readAndKeep(owner, game, bytes, query));
  }

  private async readAndKeep(
    owner: RequestUser,
    game: Game,
    bytes: Uint8Array,
    query: UploadQuery,
  ): Promise<UploadedCardSet> {
    const sender = { address: owner.address, lane: owner.id };
    const reading = await this.jobs.run(sender, 'readCards', { game: game.id, bytes, encoding: query.encoding });
    const { notes } = reading;
    if (!reading.ok) {
      const { faults } = reading;
      const more = faults.length > 1 ? [`All ${faults.length} are in faults.`] : [];
      if (faults[0]?.code === 'unknown-encoding') more.push(ENCODING_HINT);
      throw new Refused('faulty-cards', [...faults.slice(0, 1).map(formatDiagnostic), ...more].join(' '), {
        faults,
        notes,
      });
    }

    const { hash } = reading;
    const title = query.title ?? hash.slice(0, HASH_DIGITS_IN_TITLE);
    const entry = { hash, game: game.id, title, addedAt: Date.now() };
    const most = this.limits.cardSetsByUser;
    const outcome = await this.store.addUpload(owner.id, { ...entry, cards: inHouseOrder(game, reading.cards) }, most);
    if (outcome === 'erased') throw new Refused('unauthorized', 'This account has been erased.');
    if (outcome === 'full') throw new Refused('too-many-sets', `An account may keep ${most}. Remove one first.`);
    return { ...entry, notes };
  }

  /** A card whose name a moderator has hidden is named by its number. */
  async read(hash: string): Promise<CardSet> {
    const set = await this.find(hash);
    if (!set) throw new Refused('not-found', 'There is no such card set.');
    const hidden = HOUSE_SETS.includes(hash) ? [] : await this.store.hiddenIn(hash);
    const numbered = (number: number): Card['names'] => ({
      en: `Card ${number}`,
      pl: `Karta ${number}`,
      pt: `Carta ${number}`,
    });
    return {
      ...set,
      cards: set.cards.map((card, index) =>
        hidden.includes(card.id) ? { ...card, names: numbered(index + 1) } : card,
      ),
    };
  }

  /** A card's true names, for a report or a measure. House sets have none. */
  async uploadedCard(hash: string, id: string): Promise<{ names: string[]; uploaderId: string | undefined }> {
    const set = HOUSE_SETS.includes(hash) ? null : await this.find(hash);
    const card = set?.cards.find((each) => each.id === id);
    if (!card) throw new Refused('not-found', 'No uploaded set has that card.');
    return { names: distinct(Object.values(card.names)), uploaderId: await this.store.uploaderOf(hash) };
  }

  /** Stores a set permanently, since a table is about to name it and its matches will need it. */
  async adopt(game: string, hash: string): Promise<void> {
    const set = await this.find(hash);
    if (set?.game !== game)
      throw new Refused('malformed', `cardSet must be the hash of a set of ${game} on this site.`);
    await this.store.keep(set);
  }

  private async find(hash: string): Promise<CardSet | null> {
    return couldBeId(hash) ? this.store.find(hash) : null;
  }
}

/** The hash ignores row order, so the stored order must too: house cards first, then the others by id. */
function inHouseOrder({ houseCards }: Game, cards: readonly Card[]): Card[] {
  const places = new Map(houseCards.map(({ id }, index) => [id, index]));
  const placeOf = ({ id }: Card): number => places.get(id) ?? places.size;
  return cards.toSorted((a, b) => placeOf(a) - placeOf(b) || (a.id < b.id ? -1 : 1));
}

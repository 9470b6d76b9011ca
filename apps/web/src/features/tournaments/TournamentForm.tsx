import { itemAt, range } from '@crumbtrail/engine';
import { gameInfo, gameInfos } from '@crumbtrail/game-ui';
import { MAX_NIGHTS, MAX_ROUNDS, MAX_TOURNAMENT_NAME_LENGTH } from '@crumbtrail/protocol';
import { Choice, Note, Select, Switch, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { errorCodeOf } from '../../shared/api/errors';
import { FieldError, Form, FormField } from '../../shared/api/Form';
import { addresses } from '../../shared/navigation/addresses';
import { tableSettingsMessages } from '../../shared/table-settings/messages';
import { DEFAULT_SETTINGS, requestFor } from '../../shared/table-settings/table-settings';
import { PaceOption } from '../../shared/table-settings/TableOptions';
import { useTournamentWording } from '../../shared/tournaments/wording';
import { formMessages } from './form-messages';
import { localTimeOf, ownTimeZone, suggestedStart, timeZones, zoneName } from './start-time';
import styles from './Tournaments.module.css';

const DEFAULT_ROUNDS = 3;

interface Season {
  readonly timeZone: string;
  readonly nights: number;
  readonly counted: number;
}

/** Makes a tournament or a league, and opens its page. Every field has a default that works. */
export function TournamentForm({ organiser }: { organiser: string }): ReactNode {
  const t = useText(formMessages);
  const labels = useText(tableSettingsMessages);
  const { gameName } = useTournamentWording();
  const [ownName, setName] = useState<string | null>(null);
  const [game, setGame] = useState(itemAt(gameInfos, 0).id);
  const [start, setStart] = useState(() => localTimeOf(suggestedStart(Date.now())));
  const [rounds, setRounds] = useState(DEFAULT_ROUNDS);
  const [settings, setSettings] = useState(DEFAULT_SETTINGS);
  const [isWeekly, setWeekly] = useState(false);
  const [season, setSeason] = useState<Season>(() => ({ timeZone: ownTimeZone(), nights: 8, counted: 6 }));
  const kind = isWeekly ? 'league' : 'tournament';
  const name = ownName ?? t(`name.${kind}`, { name: organiser });

  const make = async (): Promise<string> => {
    if (name.trim() === '') throw new FieldError('name', t('name.empty'));
    const { clock, rated } = requestFor(settings);
    const format = { name: name.trim(), game, rounds, clock, rated };
    try {
      if (isWeekly)
        return addresses.league((await api('POST /leagues', { body: { ...format, ...season, firstNight: start } })).id);
      const startsAt = new Date(start).getTime();
      return addresses.tournament((await api('POST /tournaments', { body: { ...format, startsAt } })).id);
    } catch (error) {
      // The fields rule out other faults. The start is for the server to judge, by its own clock and in the league's zone.
      throw errorCodeOf(error) === 'malformed' ? new FieldError('start', t('start.range')) : error;
    }
  };

  return (
    <Form action={t(`submit.${kind}`)} isControlled onSubmit={make}>
      <FormField
        name="name"
        label={t('name')}
        autoComplete="off"
        maxLength={MAX_TOURNAMENT_NAME_LENGTH}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <Choice
        label={t('game')}
        options={gameInfos.map(({ id }) => id)}
        value={game}
        nameOf={gameName}
        onChange={setGame}
      />
      <div className={styles.startAndRounds}>
        <FormField
          name="start"
          type="datetime-local"
          label={t(`start.${kind}`)}
          value={start}
          onChange={({ target }) => setStart(target.value)}
        />
        <NumberSelect label={t('rounds')} from={1} to={MAX_ROUNDS} value={rounds} onChange={setRounds} />
      </div>
      <Switch label={t('weekly')} detail={t('weekly.detail')} isOn={isWeekly} onChange={setWeekly} />
      {isWeekly && <SeasonFields season={season} onChange={setSeason} />}
      <Switch
        label={labels('rated')}
        detail={t('rated.detail')}
        isOn={settings.rated}
        onChange={(rated) => setSettings({ ...settings, rated })}
      />
      {!settings.rated && (
        <PaceOption
          game={gameInfo(game)}
          settings={settings}
          onChange={(change) => setSettings({ ...settings, ...change })}
        />
      )}
      <Note>{t('public')}</Note>
    </Form>
  );
}

function SeasonFields({ season, onChange }: { season: Season; onChange: (season: Season) => void }): ReactNode {
  const t = useText(formMessages);
  const [zones] = useState(timeZones);
  return (
    <>
      <div className={styles.pair}>
        <NumberSelect
          label={t('nights')}
          from={2}
          to={MAX_NIGHTS}
          value={season.nights}
          onChange={(nights) => onChange({ ...season, nights, counted: Math.min(season.counted, nights) })}
        />
        <NumberSelect
          label={t('counted')}
          from={1}
          to={season.nights}
          value={season.counted}
          onChange={(counted) => onChange({ ...season, counted })}
        />
      </div>
      <Select
        label={t('zone')}
        options={zones}
        value={season.timeZone}
        nameOf={zoneName}
        onChange={(timeZone) => onChange({ ...season, timeZone })}
      />
    </>
  );
}

interface NumberSelectProps {
  readonly label: string;
  readonly from: number;
  readonly to: number;
  readonly value: number;
  readonly onChange: (value: number) => void;
}

function NumberSelect({ from, to, ...select }: NumberSelectProps): ReactNode {
  return <Select options={range(to + 1).slice(from)} nameOf={String} {...select} />;
}

import { type CardId, distinct, isPass } from '@crumbtrail/engine';
import { type PopcornCommand, type PopcornState, whyNot } from '@crumbtrail/popcorn';
import { Button, type Controls, Icon, PromptBar, type SeatWording, useHotkey, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { useCardWords } from './card-words';
import type { ChainLink } from './chain';
import { type Draft, isReaction, stepOf } from './draft';
import { hintWords } from './hint-words';
import { promptMessages } from './messages/prompt';

import { questionWords } from './question-words';
import { labelOf, REACTION_KEYS, withButtons } from './reaction-buttons';
import { stakesOf } from './stakes';
import type { CardSelection } from './use-selection';

interface QuestionProps {
  readonly state: PopcornState;
  readonly chain: readonly ChainLink[];
  readonly wording: SeatWording;
  readonly controls: Controls<PopcornCommand>;
  readonly selection: CardSelection;
  readonly isMenuOpen: boolean;
  readonly onPickFusion: (fusion: CardId) => void;
  readonly onOpenMenu: () => void;
}

const REACTION_TONES: Partial<Record<PopcornCommand['type'], 'red' | 'green' | 'blue'>> = {
  veto: 'red',
  counter: 'green',
  defend: 'blue',
};

export function Question(props: QuestionProps): ReactNode {
  const { state, chain, wording, controls, selection } = props;
  const t = useText(promptMessages);
  const words = useCardWords();
  const { legal, countdown, isLocked, hint } = controls;
  const { draft, choices, pointed, ahead, premove } = selection;
  useHotkey(ahead && draft ? 'Escape' : undefined, selection.cancel);
  const situation = { state, legal, chain, wording, words, isAhead: ahead !== null };
  const advice = hint?.isSpelledOut && hint.command ? t.rich(...hintWords(hint.command, situation)) : null;
  const step = stepOf(choices);

  if (draft && step && !ahead) {
    const card = words.name(draft.card);
    const { confirm } = choices;
    return (
      <PromptBar
        title={step === 'confirm' ? card : t(`choose.${step}`, { card })}
        detail={advice ?? t.rich('held', { points: words.card(draft.card).points, does: words.does(draft.card) })}
        countdown={countdown}
        hint={hint}
        isAsking
      >
        <Button hotkey="Escape" isPointed={pointed.button === 'cancel'} onPress={selection.cancel}>
          {t('cancel')}
        </Button>
        {confirm && (
          <Button
            key={draft.index}
            tone="gold"
            autoFocus
            data-confirm
            isPointed={pointed.button === 'confirm'}
            isLocked={isLocked}
            onPress={() => controls.act(confirm)}
          >
            {t(confirmLabel(confirm))}
          </Button>
        )}
      </PromptBar>
    );
  }

  const { title, detail } = questionWords(situation);
  const explain = ({ card }: Draft): ReactNode => {
    const values = { card: words.name(card), does: words.does(card) };
    if (premove) {
      const target = 'target' in premove ? premove.target : undefined;
      return t.rich(target === undefined ? 'next.chosen' : 'next.chosenAt', {
        ...values,
        ...wording.about(state.turn, target),
      });
    }
    if (step) return t.rich('next.choose', { ...values, step });
    const reason = wording.seat === null ? null : whyNot(state, wording.seat, card);
    // A card that could not be played on the viewer's turn either says so now.
    const lasting = ahead && reason === 'not-your-turn' ? whyNot(ahead, ahead.turn, card) : reason;
    return t.rich('inspect', { ...values, why: lasting ? t(`why.${lasting}`) : '' });
  };
  const stakes = stakesOf(state);
  const explanation = draft && !(premove && stakes === 'high') ? explain(draft) : null;
  return (
    <PromptBar
      title={t(...title)}
      detail={explanation ?? advice ?? (detail && t.rich(...detail))}
      countdown={countdown}
      hint={hint}
      stakes={stakes}
      isAsking={legal.some((command) => !isPass(command))}
    >
      {/* A fusion has no card in the hand to tap again. */}
      {ahead && draft?.from === 'menu' && (premove ?? step) && legal.length === 0 && (
        <Button onPress={selection.cancel}>{t('cancel')}</Button>
      )}
      <Answers {...props} />
    </PromptBar>
  );
}

function Answers({ controls, selection: { pointed }, isMenuOpen, onPickFusion, onOpenMenu }: QuestionProps): ReactNode {
  const t = useText(promptMessages);
  const words = useCardWords();
  const { missed } = controls;
  // A closed window's buttons stay for an instant, so that a late tap does not hit the next prompt's.
  const [legal, isLocked] = missed.length > 0 ? [missed, false] : [controls.legal, controls.isLocked];
  const reactions = withButtons(legal.filter(isReaction), pointed.reaction);
  const [fusion, ...otherFusions] = distinct(
    legal.flatMap((command) => (command.type === 'fuse' ? [command.fusion] : [])),
  );
  const draw = legal.find(({ type }) => type === 'draw');
  const pass = legal.find(isPass);

  return (
    <>
      {reactions
        .map((reaction, index) => (
          <Button
            key={reaction.card}
            tone={REACTION_TONES[reaction.type]}
            hotkey={REACTION_KEYS[index]}
            isLocked={isLocked}
            isPointed={pointed.reaction === reaction.card}
            data-reaction={reaction.type}
            onPress={() => controls.act(reaction)}
          >
            <Icon name={words.icon(reaction.card)} />
            <span>
              {labelOf(words.name(reaction.card))}
              <small>{t('reaction', { does: words.card(reaction.card).effect ?? reaction.type })}</small>
            </span>
          </Button>
        ))
        .reverse()}
      {fusion && (
        <Button
          tone="gold"
          hotkey="f"
          isPointed={pointed.button === 'fuse' && !isMenuOpen}
          onPress={() => (otherFusions.length > 0 ? onOpenMenu() : onPickFusion(fusion))}
        >
          <Icon name={words.icon(fusion)} />
          {t('fuse')}
        </Button>
      )}
      {draw && (
        <Button
          tone={legal.length === 1 ? 'gold' : 'quiet'}
          hotkey="d"
          isPointed={pointed.button === 'draw'}
          isLocked={isLocked}
          onPress={() => controls.act(draw)}
        >
          {t('draw')}
        </Button>
      )}
      {pass && (
        <Button hotkey="p" isPointed={pointed.button === 'pass'} isLocked={isLocked} onPress={() => controls.act(pass)}>
          {t('pass')}
        </Button>
      )}
    </>
  );
}

function confirmLabel({ type }: PopcornCommand): `confirm.${'play' | 'fuse' | 'keep' | 'discard'}` {
  return type === 'fuse' || type === 'keep' || type === 'discard' ? `confirm.${type}` : 'confirm.play';
}

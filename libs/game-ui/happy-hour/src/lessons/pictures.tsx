import type { CardId } from '@crumbtrail/engine';
import type { Picture } from '@crumbtrail/ui';
import { art } from '../art';
import { CardFace } from '../CardFace';
import type { lessonMessages } from '../messages/lessons';
import { Tracks } from '../Tracks';

const card = (id: CardId): Picture['parts'][number] => ({ card: <CardFace id={id} /> });

export const pictures: readonly Picture<keyof (typeof lessonMessages)['en']>[] = [
  {
    title: 'invite.title',
    detail: 'invite.detail',
    parts: [{ icon: art.invitation }, { sign: '›' }, card('picanha'), card('caipirinha')],
  },
  {
    title: 'eat.title',
    detail: 'eat.detail',
    parts: [
      card('feijoada'),
      { sign: '›' },
      { wide: <Tracks board={{ heart: 4, liver: 7, stomach: 10, star: 2 }} bill={null} /> },
    ],
  },
  { title: 'answer.title', detail: 'answer.detail', parts: [card('salad'), card('water'), card('friend')] },
  {
    title: 'bill.title',
    detail: 'bill.detail',
    parts: [{ icon: art.pill }, { sign: '›' }, card('buscazia'), card('vomitol')],
  },
  { title: 'win.title', detail: 'win.detail', parts: [{ icon: art.dead }, { icon: art.win }, { icon: art.hurt }] },
];

import { catalogue } from '@crumbtrail/ui';

export const scoringMessages = catalogue('happy-hour/scoring', {
  en: {
    race: 'Each colleague’s points. A line ends at a death, since the dead cannot win.',
    standing: '{points, plural, one {# point} other {# points}}{alive, select, yes {} other {, but dead}}',
    organ:
      '{who} lost {me, select, yes {your} other {their}} {organ, select, heart {heart} liver {liver} stomach {stomach} other {star}}',
    death: '{who} died',
  },
});

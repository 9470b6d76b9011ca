import { catalogue } from '@crumbtrail/ui';

export const formMessages = catalogue('tournament-form', {
  en: {
    name: 'Name',
    'name.tournament': '{name}’s tournament',
    'name.league': '{name}’s league',
    'name.empty': 'Give it a name.',
    game: 'Game',
    'start.tournament': 'Start',
    'start.league': 'First night',
    'start.range': 'Choose a time in the coming year.',
    rounds: 'Rounds',
    weekly: 'Every week',
    'weekly.detail': 'A league, with season standings and a trophy.',
    nights: 'Nights',
    counted: 'Best nights that count',
    zone: 'Time zone',
    'rated.detail': 'Its matches also count for ratings, and use the ranked clock.',
    public: 'It is listed for all to see. You need not play, and you can start it early.',
    'submit.tournament': 'Create the tournament',
    'submit.league': 'Create the league',
  },
});

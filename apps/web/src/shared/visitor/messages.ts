import { catalogue } from '@crumbtrail/ui';

export const visitorMessages = catalogue('visitor', {
  en: {
    name: 'Your name',
    'name.rule': 'Use {min} to {max} letters and digits, with single spaces or dashes between them.',
    suggestions:
      'Salty Otter,Sly Badger,Merry Moose,Quick Gecko,Jolly Panda,Brave Llama,Lucky Heron,Cosy Walrus,Witty Ferret,Bold Puffin,Hungry Yak,Calm Capybara,Dizzy Lemur,Fancy Toad,Sunny Bison,Tiny Rhino',
  },
});

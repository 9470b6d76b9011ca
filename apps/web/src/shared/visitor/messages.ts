import { catalogue } from '@crumbtrail/ui';

export const visitorMessages = catalogue('visitor', {
  en: {
    name: 'Your name',
    'name.short': 'A name needs at least {min} letters or digits.',
    'name.long': 'A name can have at most {max} characters.',
    'name.characters': 'A name can have only letters and digits, with single spaces or dashes between them.',
    suggestions:
      'Salty Otter,Sly Badger,Merry Moose,Quick Gecko,Jolly Panda,Brave Llama,Lucky Heron,Cosy Walrus,Witty Ferret,Bold Puffin,Hungry Yak,Calm Capybara,Dizzy Lemur,Fancy Toad,Sunny Bison,Tiny Rhino',
  },
});

import { isCommon } from './common-passwords';

describe('isCommon', () => {
  it.each([
    '1qaz2wsx3edc',
    'Password1234',
    'password12345!',
    'passwordpassword',
    '123456789012',
    'aaaaaaaaaaaa',
    'xyxyxyxyxyxy',
    'ｐａｓｓｗｏｒｄ１２３４',
  ])('knows %s', (password) => {
    expect(isCommon(password)).toBe(true);
  });

  it.each(['plum gravel lantern', 'gravelplum1234', '830571946208', 'password-7c1f9e2a', 'x'.repeat(128)])(
    'allows %s',
    (password) => {
      expect(isCommon(password)).toBe(false);
    },
  );
});

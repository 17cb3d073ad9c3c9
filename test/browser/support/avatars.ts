import type { Locator } from 'playwright-core';
import { avatarPixels } from '../../../src/names/icon/avatar.ts';

export const iconsOf = (...names: string[]) => names.map((name) => [...avatarPixels(name)]);

export const avatarsIn = (area: Locator) =>
  area.locator('.avatar').evaluateAll((images: HTMLImageElement[]) =>
    Promise.all(
      images.map(async (image) => {
        await image.decode();
        const pen = new OffscreenCanvas(16, 16).getContext('2d');
        pen.drawImage(image, 0, 0, 16, 16);
        return [...pen.getImageData(0, 0, 16, 16).data];
      }),
    ),
  );

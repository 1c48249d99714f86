import { saveFile } from '../../ui/save-file.ts';

const PAINT = [
  'fill',
  'stroke',
  'stroke-width',
  'stroke-linecap',
  'paint-order',
  'font-family',
  'font-weight',
];
const SCALE = 3;
const MAX_SIDE_PX = 4096;

/** Saves the drawing as it stands, in the page's theme. */
export async function savePng(svg: SVGSVGElement, background: string): Promise<void> {
  // An image has none of the page's style sheets, so each shape takes its paint along.
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll<SVGElement>('*');
  for (const [index, shape] of svg.querySelectorAll('*').entries()) {
    const style = getComputedStyle(shape);
    for (const name of PAINT) copies[index]?.style.setProperty(name, style.getPropertyValue(name));
  }
  copy.style.background = background;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();

  const { width, height } = svg.viewBox.baseVal;
  const scale = Math.min(SCALE, MAX_SIDE_PX / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.floor(width * scale), Math.floor(height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  saveFile('graph.png', await canvas.convertToBlob());
}

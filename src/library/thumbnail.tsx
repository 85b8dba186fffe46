import type { Picture } from "../questions/picture.ts";
import { DrawingSvg } from "../questions/ready-made/drawing-svg.tsx";

export function Thumbnail({ image, pictureUrl }: { image: Picture; pictureUrl(hash: string): string }) {
  return (
    <div class="thumbnail">
      {"hash" in image ? (
        <img src={pictureUrl(image.hash)} alt={image.description} loading="lazy" />
      ) : (
        <DrawingSvg drawing={image.drawing} description={image.description} />
      )}
    </div>
  );
}

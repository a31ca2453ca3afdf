import type { ReadyBoard } from '../../../shared/contract/views';
import { usePreview } from '../../state/queries';
import { Grid } from './Grid';
import './matrix.css';
import { Toolbar } from './Toolbar';
import { WithWhyPane } from './WithWhyPane';

export function MatrixPage({ board }: { board: ReadyBoard }) {
  return (
    <>
      <Toolbar board={board} />
      <WithWhyPane board={board}>
        <PreviewedGrid />
      </WithWhyPane>
    </>
  );
}

function PreviewedGrid() {
  const { answer } = usePreview();
  return answer ? <Grid {...answer} /> : <div />;
}

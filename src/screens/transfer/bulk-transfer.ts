import type { BulkPreview, BulkResult, BulkView } from '../../game/transfer/bulk-transfer.ts';
import { packFilter } from '../collection/box-query.ts';
import { speciesList } from '../collection/pokemon-lines.ts';
import { controlsOf } from '../control-id.ts';
import { COLOURS } from '../looks.ts';
import { openButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { lines } from '../text.ts';
import { questionRows, questLine, resultRows, undoNote } from './parts.ts';

function previewScreen(view: BulkPreview, reader: Reader): Screen {
  const { t } = reader;
  const { filter, count, payout, spared } = view;
  const confirmId = controlsOf('transfer', reader.id, { id: view.ticket })('all', packFilter(filter));
  return {
    embed: {
      title: t('transfer.bulk.question', { count, payout }),
      description: lines(
        view.stage === 'changed' && `${t('transfer.bulk.changed')}\n`,
        speciesList(reader, view.holdings),
        '',
        t('transfer.bulk.strongest', { cp: view.highestCp }),
        filter.marks.includes('duplicates') && t('transfer.bulk.keepsBest'),
        spared > 0 && t('transfer.bulk.spared', { count: spared }),
        undoNote(reader),
      ),
      color: COLOURS.red,
    },
    rows: questionRows(reader, view.transferred, confirmId, t('transfer.bulk.confirm', { count })),
  };
}

function resultScreen(view: BulkResult, reader: Reader): Screen {
  const { t } = reader;
  return {
    embed: {
      title: t('transfer.bulk.sent', { count: view.count }),
      description: lines(
        t('transfer.bulk.paid', { count: view.payout }),
        questLine(reader, view),
        '',
        speciesList(reader, view.holdings),
        undoNote(reader),
      ),
      color: COLOURS.gold,
    },
    rows: resultRows(reader, view, openButton(reader, 'caught')),
  };
}

export function bulkScreen(view: BulkView, reader: Reader): Screen {
  return view.stage === 'sent' ? resultScreen(view, reader) : previewScreen(view, reader);
}

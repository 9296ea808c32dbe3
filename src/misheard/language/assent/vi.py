"""Vietnamese."""

from misheard.language.assent import Assent

ASSENT = Assent(
    firm="đúng thế, đúng đó, đúng đấy, đúng hết, phải rồi, chuẩn, chuẩn rồi, chuẩn luôn, được rồi, ổn rồi, xác nhận, "
    "chính là, chính nó, y chang, y vậy, khớp, không sai, không sai số nào, không có gì sai, không thiếu số nào, "
    "không cần sửa, không có gì thay đổi",
    soft="ổn, tốt, ừa, ờ",
    faults="sai, nhầm, lộn, thiếu, thừa, dư, ngược, đảo, sót, gần đúng, suýt, chưa đúng, chưa chính xác, sửa, cũ, khác",
    fillers="là, rồi, ạ, của, tôi, mình, tui, em, anh, chị, cô, chú, bác, con, cháu, hết, cả, hoàn toàn, rất, quá, "
    "luôn, nhé, nha, nhá, nghen, vậy, thế, thì, và, ghi, đọc, nghe đúng, đã, ơi",
    pointers="đó, đấy, này, ấy, nó, bạn",
    values="số, thông tin",
    courtesies="cảm ơn, cám ơn, cảm ơn nhiều, làm ơn, không sao, không vấn đề gì, chào",
    apologies="xin lỗi, ấy chết",
    parts="chữ số, con số, chữ cái, phần, nửa, giữa, còn lại, đầu, cuối, đuôi, mã vùng, năm sinh, tháng, tới đó, "
    "đến đó",
    doubts="nếu, chắc, chắc là, hình như, có lẽ, có thể, đại khái, không nhớ, không biết, kiểm tra lại, xem lại, "
    "coi lại, tại sao, sao lại, để làm gì, đúng không, phải không, đúng chưa",
    changes="thay vì, đổi, số mới, hủy, huỷ, dùng số, lấy số, thêm",
    unheard="đọc lại, nói lại, nhắc lại, lặp lại, lần nữa, chậm, nhanh quá, to lên, lớn lên, nói gì, gì cơ, hả, "
    "nghe rõ, nghe không, nghe thấy, nghe kịp, alo, a lô, còn đó, ai đó, ai vậy, đang gọi, đang nghe điện thoại, "
    "đang nói chuyện, mẹ, bố, con ơi, đang ghi",
    asides="người thật, nhân viên, tổng đài viên, quản lý, gặp, chuyển máy, nối máy, robot, máy tự động, chờ, đợi, "
    "khoan, từ từ, một chút, chút xíu, tí, để xem, gọi lại sau, cúp máy, trước đã, cấp cứu",
    buts="trừ, ngoại trừ, có điều, chỉ có, mỗi tội",
    questions="bao nhiêu, bao giờ, bao lâu, khi nào, chừng nào, mấy giờ, ở đâu, thế nào, cho hỏi, cho tôi hỏi, "
    "cho em hỏi",
    times="sáng, trưa, chiều, tối, đêm, hôm nay, ngày mai, cuối tuần",
    others="gì nữa",
)
